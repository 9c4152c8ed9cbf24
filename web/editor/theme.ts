import { isDark, onThemeChange, token } from '../theme/canvas.ts';
import { editor } from './monaco.ts';

/** By the kind of token; `''` is all other text. */
export const TOKEN_STYLES: Record<string, { colour: string; bold?: boolean }> = {
  '': { colour: 'text' },
  comment: { colour: 'text-muted' },
  annotation: { colour: 'code-annotation', bold: true },
  'annotation.value': { colour: 'code-annotation' },
  keyword: { colour: 'accent' },
  directive: { colour: 'code-directive' },
  register: { colour: 'code-register' },
  number: { colour: 'code-literal' },
  string: { colour: 'code-literal' },
  label: { colour: 'text', bold: true },
};

function applyTheme(): void {
  editor.defineTheme('lab', {
    base: isDark() ? 'vs-dark' : 'vs',
    inherit: false,
    rules: Object.entries(TOKEN_STYLES).map(([kind, { colour, bold }]) => ({
      token: kind,
      foreground: token(colour),
      fontStyle: bold ? 'bold' : '',
    })),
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
      'editor.findMatchHighlightBackground': token('search-veil'),
      'editorCursor.foreground': token('text'),
      'editorBracketMatch.background': token('surface-hover'),
      'editorLineNumber.foreground': token('text-muted'),
      'editorLineNumber.activeForeground': token('text'),
      'editorLineNumber.dimmedForeground': token('text-muted'),
      'editorWidget.background': token('surface-raised'),
      'editorWidget.border': token('border-strong'),
      'menu.background': token('surface-raised'),
      'menu.foreground': token('text'),
      'menu.border': token('border-strong'),
      'menu.separatorBackground': token('border'),
      'editorError.foreground': token('bad'),
      'editorWarning.foreground': token('warning'),
      'scrollbarSlider.background': token('scrollbar-veil'),
      'scrollbar.shadow': token('border'),
    },
  });
  editor.setTheme('lab');
}

/** Paints Monaco from the page's tokens, in light and dark. */
export function followTheme(): void {
  applyTheme();
  onThemeChange(applyTheme);
}
