; @title   Plain C, compiled
; @cipher  present-80
; @device  atmega328p
; @context 256
; @entry setup at=present80_setup
; @entry encrypt at=present80_encrypt

; What avr-gcc 5.4.0 -mmcu=atmega328p -Os -S makes of compiled.c.
; The layer `frame` is each function's first and last instructions.

	.file	"compiled.c"
__SP_H__ = 0x3e
__SP_L__ = 0x3d
__SREG__ = 0x3f
__tmp_reg__ = 0
__zero_reg__ = 1
	.text
.global	present80_setup
	.type	present80_setup, @function
	; @layer frame
present80_setup:
	push r11
	push r12
	push r13
	push r14
	push r15
	push r16
	push r17
	push r28
	push r29
	in r28,__SP_L__
	in r29,__SP_H__
	sbiw r28,20
	in __tmp_reg__,__SREG__
	cli
	out __SP_H__,r29
	out __SREG__,__tmp_reg__
	out __SP_L__,r28
/* prologue: function */
/* frame size = 20 */
/* stack size = 29 */
.L__stack_usage = 29
	; @layer key-update
	movw r30,r22
	movw r18,r28
	subi r18,-11
	sbci r19,-1
	movw r20,r28
	subi r20,-21
	sbci r21,-1
	movw r26,r18
.L2:
	ld r22,Z+
	st X+,r22
	cp r20,r26
	cpc r21,r27
	brne .L2
	ldi r20,lo8(1)
	ldi r21,0
	movw r22,r28
	subi r22,-19
	sbci r23,-1
.L8:
	mov r11,r20
	movw r26,r24
	movw r30,r18
.L4:
	ld r16,Z+
	st X+,r16
	cp r22,r30
	cpc r23,r31
	brne .L4
	adiw r24,8
	movw r26,r28
	adiw r26,1
	movw r14,r26
	ldi r17,lo8(7)
.L6:
	movw r12,r18
	add r12,r17
	adc r13,__zero_reg__
	movw r30,r12
	ld r16,Z
	swap r16
	lsl r16
	andi r16,lo8(-32)
	subi r17,lo8(-(1))
	cpi r17,lo8(10)
	brne .L5
	ldi r17,0
.L5:
	movw r12,r18
	add r12,r17
	adc r13,__zero_reg__
	movw r30,r12
	ld r13,Z
	mov r31,r13
	lsr r31
	lsr r31
	lsr r31
	or r16,r31
	movw r30,r14
	st Z+,r16
	movw r14,r30
	cp r18,r30
	cpc r19,r31
	brne .L6
	ldd r16,Y+1
	mov r30,r16
	swap r30
	andi r30,lo8(15)
	ldi r31,0
	subi r30,lo8(-(sbox))
	sbci r31,hi8(-(sbox))
	lpm r30, Z
	ldi r17,lo8(16)
	mul r30,r17
	movw r30,r0
	clr __zero_reg__
	andi r16,lo8(15)
	or r30,r16
	std Y+1,r30
	mov r17,r11
	lsr r17
	ldd r30,Y+8
	eor r17,r30
	std Y+8,r17
	ldd r17,Y+9
	movw r30,r20
	lsr r31
	mov r31,r30
	clr r30
	ror r31
	ror r30
	eor r30,r17
	std Y+9,r30
	movw r30,r18
.L7:
	ld r17,X+
	st Z+,r17
	cp r26,r18
	cpc r27,r19
	brne .L7
	subi r20,-1
	sbci r21,-1
	cpi r20,33
	cpc r21,__zero_reg__
	breq .+2
	rjmp .L8
/* epilogue start */
	; @layer frame
	adiw r28,20
	in __tmp_reg__,__SREG__
	cli
	out __SP_H__,r29
	out __SREG__,__tmp_reg__
	out __SP_L__,r28
	pop r29
	pop r28
	pop r17
	pop r16
	pop r15
	pop r14
	pop r13
	pop r12
	pop r11
	ret
	.size	present80_setup, .-present80_setup
.global	present80_encrypt
	.type	present80_encrypt, @function
	; @layer frame
present80_encrypt:
	push r2
	push r3
	push r4
	push r5
	push r6
	push r7
	push r8
	push r9
	push r10
	push r11
	push r12
	push r13
	push r14
	push r15
	push r16
	push r17
	push r28
	push r29
	in r28,__SP_L__
	in r29,__SP_H__
	sbiw r28,13
	in __tmp_reg__,__SREG__
	cli
	out __SP_H__,r29
	out __SREG__,__tmp_reg__
	out __SP_L__,r28
/* prologue: function */
/* frame size = 13 */
/* stack size = 31 */
.L__stack_usage = 31
	movw r16,r24
	ldi r18,lo8(31)
	mov r2,r18
	movw r6,r22
	ldi r18,8
	add r6,r18
	adc r7,__zero_reg__
	movw r12,r22
	ldi r19,2
	add r12,r19
	adc r13,__zero_reg__
.L22:
	; @round
	; @layer key-sbox
	std Y+13,r23
	std Y+12,r22
	movw r10,r16
	movw r20,r28
	subi r20,-1
	sbci r21,-1
	movw r14,r20
	movw r18,r22
.L18:
	movw r26,r18
	ld r8,X+
	movw r18,r26
	movw r30,r10
	ld r26,Z+
	movw r10,r30
	eor r8,r26
	mov r30,r8
	swap r30
	andi r30,lo8(15)
	ldi r31,0
	subi r30,lo8(-(sbox))
	sbci r31,hi8(-(sbox))
	lpm r9, Z
	mov r30,r8
	andi r30,lo8(15)
	ldi r31,0
	subi r30,lo8(-(sbox))
	sbci r31,hi8(-(sbox))
	lpm r30, Z
	ldi r31,lo8(16)
	mul r9,r31
	movw r8,r0
	clr __zero_reg__
	or r8,r30
	movw r26,r14
	st X+,r8
	movw r14,r26
	cp r18,r6
	cpc r19,r7
	brne .L18
	subi r16,-8
	sbci r17,-1
	; @layer permute
	movw r30,r22
.L19:
	movw r14,r20
	mov r3,__zero_reg__
	mov r4,__zero_reg__
	mov r8,__zero_reg__
	mov r10,__zero_reg__
	ldi r18,0
.L20:
	movw r26,r14
	ld r5,X+
	movw r14,r26
	mov r27,r5
	lsr r27
	lsr r27
	lsr r27
	std Y+9,r27
	mov r19,r5
	swap r19
	lsr r19
	lsr r19
	andi r19,lo8(2)
	andi r27,lo8(1)
	mov r11,r27
	or r11,r19
	ldi r26,lo8(4)
	mul r18,r26
	movw r18,r0
	clr __zero_reg__
	or r18,r11
	mov r19,r5
	swap r19
	lsr r19
	andi r19,lo8(2)
	bst r5,2
	clr r11
	bld r11,0
	or r19,r11
	ldi r27,lo8(4)
	mul r10,r27
	movw r10,r0
	clr __zero_reg__
	or r10,r19
	mov r19,r5
	swap r19
	andi r19,lo8(2)
	bst r5,1
	clr r11
	bld r11,0
	or r19,r11
	ldi r26,lo8(4)
	mul r8,r26
	movw r8,r0
	clr __zero_reg__
	or r8,r19
	ldi r19,lo8(4)
	mul r4,r19
	movw r26,r0
	clr __zero_reg__
	std Y+11,r27
	std Y+10,r26
	mov r19,r5
	andi r19,lo8(1)
	mov r4,r26
	or r4,r19
	ldd r19,Y+9
	andi r19,lo8(2)
	or r4,r19
	inc r3
	ldi r26,lo8(4)
	cpse r3,r26
	rjmp .L20
	st Z+,r18
	std Z+1,r10
	std Z+3,r8
	std Z+5,r4
	subi r20,-4
	sbci r21,-1
	cp r12,r30
	cpc r13,r31
	breq .+2
	rjmp .L19
	dec r2
	cpse r2,__zero_reg__
	rjmp .L22
	; @layer add-key
	movw r30,r24
	subi r30,8
	sbci r31,-1
	inc r25
.L23:
	ld r18,Z+
	ldd r26,Y+12
	ldd r27,Y+13
	ld r19,X
	eor r18,r19
	st X+,r18
	std Y+13,r27
	std Y+12,r26
	cp r24,r30
	cpc r25,r31
	brne .L23
/* epilogue start */
	; @layer frame
	adiw r28,13
	in __tmp_reg__,__SREG__
	cli
	out __SP_H__,r29
	out __SREG__,__tmp_reg__
	out __SP_L__,r28
	pop r29
	pop r28
	pop r17
	pop r16
	pop r15
	pop r14
	pop r13
	pop r12
	pop r11
	pop r10
	pop r9
	pop r8
	pop r7
	pop r6
	pop r5
	pop r4
	pop r3
	pop r2
	ret
	.size	present80_encrypt, .-present80_encrypt
	.section	.progmem.data,"a",@progbits
	.type	sbox, @object
	.size	sbox, 16
sbox:
	.byte	12
	.byte	5
	.byte	6
	.byte	11
	.byte	9
	.byte	0
	.byte	10
	.byte	13
	.byte	3
	.byte	14
	.byte	15
	.byte	8
	.byte	4
	.byte	7
	.byte	1
	.byte	2
	.ident	"GCC: (GNU) 5.4.0"
