;; A default sees the parameters before it, and is evaluated at each call.
(define-method box (width #key (height width) (depth: d (* 2 height)) (tag (list 'new)))
  (list width height d tag))
(print (box 1))                                             ; => (1 1 2 (new))
(print (box 1 depth: 9 height: 3))                          ; => (1 3 9 (new))
(print (id? (last (box 1)) (last (box 1))))                 ; => #f

;; The leftmost of a repeated keyword wins, and required parameters fill first.
(print (second (box 1 height: 2 height: 3)))                ; => 2
(print ((method (a b #key c) (list a b c)) c: 1))           ; => (c: 1 #f)

;; With #rest, any keyword is accepted, and the rest holds them all.
(print ((method (#rest all #key a) (list all a)) b: 1 a: 2))  ; => ((b: 1 a: 2) 2)

;; A generic accepts the keywords of every method that applies.
(define-method order ((x <object>) #key urgent) (list 'any urgent))
(define-method order ((x <integer>) #key copies) (pair copies (next-method)))
(print (order 1 urgent: #t copies: 2))                      ; => (2 any #t)

;; next-method is #f in the last method, and #next renames it.
(define-method top (x) next-method)
(define-method top ((x <integer>) #next more) (list (more)))
(print (top 1))                                             ; => (#f)
(order 'x copies: 2)
; error: copies:
