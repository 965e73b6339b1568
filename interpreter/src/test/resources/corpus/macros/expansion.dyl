(define-macro (repeat count #rest body)
  (bind ((i (gensym))) `(dotimes (,i ,count) ,@body)))
(define i 'mine)
(repeat 2 (princ i) (princ " "))
(newline)                                                   ; => mine mine

;; A macro may use itself, define things, and be hidden by a local name.
(define-macro (first-true #rest forms)
  (if (null? forms) #f `(or ,(head forms) (first-true ,@(tail forms)))))
(print (first-true #f 2 (error "not reached")))             ; => 2
(define-macro (define-twins a b value) `(begin (define ,a ,value) (define ,b ,a)))
(define-twins left right 7)
(print (list left right))                                   ; => (7 7)
(print (bind ((repeat list)) (repeat 1 2)))                 ; => (1 2)

;; Templates reach into vectors, dotted tails and other templates.
(print `#(1 ,(+ 1 1) ,@'(3 4)))                             ; => #(1 2 3 4)
(print `(a . ,left))                                        ; => (a . 7)
(print (eval (second `(a `(b ,,left)))))                    ; => (b 7)

;; An error in an argument points at the argument.
(repeat 1
  (head 'oops))
; error: expansion.dyl:23:3
