import { editor } from './monaco.ts';

const darkness = matchMedia('(prefers-color-scheme: dark)');

function applyTheme(): void {
  const style = getComputedStyle(document.documentElement);
  const token = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const rule = (kind: string, name: string, fontStyle?: string): editor.ITokenThemeRule => ({
    token: kind,
    foreground: token(name),
    fontStyle,
  });
  editor.defineTheme('lab', {
    base: darkness.matches ? 'vs-dark' : 'vs',
    inherit: false,
    rules: [
      rule('', 'text'),
      rule('comment', 'text-muted'),
      rule('annotation', 'code-annotation', 'bold'),
      rule('annotation.value', 'code-annotation', ''),
      rule('keyword', 'accent'),
      rule('directive', 'code-directive'),
      rule('register', 'code-register'),
      rule('number', 'code-literal'),
      rule('string', 'code-literal'),
      rule('label', 'text', 'bold'),
    ],
    colors: {
      'editor.background': token('surface'),
      'editor.foreground': token('text'),
      'editor.lineHighlightBackground': token('surface-sunken'),
      'editor.lineHighlightBorder': token('surface-sunken'),
      'editor.selectionBackground': token('surface-marked'),
      'editor.inactiveSelectionBackground': token('surface-selected'),
      'editor.selectionHighlightBackground': token('surface-hover'),
      'editor.wordHighlightBackground': token('surface-hover'),
      'editor.wordHighlightTextBackground': token('surface-hover'),
      'editorBracketMatch.background': token('surface-hover'),
      'editorLineNumber.foreground': token('text-muted'),
      'editorLineNumber.activeForeground': token('text'),
      'editorLineNumber.dimmedForeground': token('text-muted'),
      'editorWidget.background': token('surface-raised'),
      'editorWidget.border': token('border-strong'),
      'editorError.foreground': token('bad'),
      'editorWarning.foreground': token('warning'),
      'scrollbar.shadow': token('border'),
    },
  });
  editor.setTheme('lab');
}

/** Paints Monaco from the page's tokens, in light and dark. */
export function followTheme(): void {
  applyTheme();
  darkness.addEventListener('change', applyTheme);
}
