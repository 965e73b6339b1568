;; A handler runs where the signal is, and its values are the signal's.
(define-class <question> (<condition>))
(print (signal (make <question>)))                          ; => #f
(print (handler-bind (<question> (method (c decline) (values 1 2)))
         (bind ((a b (signal (make <question>)))) (list a b))))  ; => (1 2)

;; A handler may decline, and test: may rule it out beforehand.
(print (handler-bind (<question> (method (c decline) 'outer))
         (handler-bind (<question> (method (c decline) (list 'inner (decline))))
           (handler-bind (<question> (method (c decline) 'never) test: (always #f))
             (signal (make <question>))))))                 ; => (inner outer)

;; With no handler, default-handler decides.
(define-method default-handler ((c <question>)) 'default)
(print (signal (make <question>)))                          ; => default

;; The first clause that fits is taken, after the clean-ups.
(print (handler-case (unwind-protect (error "~a left" 3) (princ "cleaned "))
         ((<warning>) 'warning)
         ((<simple-error> condition: c) (list (condition-format-string c) (condition-format-arguments c)))
         ((<error>) 'error)))                               ; => cleaned ("~a left" (3))
(print (handler-case (check-type 1 <string>)
         ((<type-error> condition: c) (list (type-error-value c) (id? (type-error-expected-type c) <string>)))))
; => (1 #t)
(print (check-type 1 <integer>))                            ; => 1
(print (handler-case (signal "low on ~a" 'fuel) ((<simple-warning> condition: c) (condition-to-string c))))
; => low on fuel

;; error does not return, even when a handler does.
(handler-bind (<error> (method (c decline) 'ignored)) (error "no way back"))
; error: no way back
