;; A script's own princ or print method is used wherever its object is written.
(define-class <coin> (<object>) pence)
(define-method princ ((c <coin>)) (princ (pence c)) (princ "p"))
(define-class <note> (<object>) pounds)
(define-method print ((n <note>)) (print (format "L~a" (pounds n))))
(define coin (make <coin> pence: 5))
(define note (make <note> pounds: 10))
(print coin)                                     ; => 5p
(print note)                                     ; => L10
(print (list coin (vector note "x")))            ; => (5p #(L10 "x"))
(print (format "[~4a|~s]" coin note))            ; => [5p  |L10]

;; A method that reaches its own object again gets the plain form.
(define-class <box> (<object>))
(define-method princ ((b <box>)) (princ (list 'box b)))
(print (list (make <box>)))                      ; => ((box #<box>))

;; Output goes back to its usual place when a method fails half way.
(define-class <dud> (<object>))
(define-method princ ((d <dud>)) (princ "lost") (error "no"))
(print (handler-case (format "~a" (make <dud>)) ((<error>) 'failed)))   ; => failed

;; Methods may nest as deeply as any other calls.
(define-class <wrap> (<object>) inside)
(define-method princ ((w <wrap>)) (princ (list (inside w))))
(print (size (format "~a" (for ((i 0 (+ i 1)) (x 0 (make <wrap> inside: x))) ((= i 5000) x)))))
; => 10001

;; A method in the book's style gets a stream even when the caller gives none.
(define-class <flag> (<object>))
(define-method print ((f <flag>) #key stream verbose) (format stream "flag~%"))
(print (make <flag>))                            ; => flag
(print (list (make <flag>)))                     ; => (flag)
(print (handler-case (error "too ~a" 'cold) ((<error> condition: c) c)))   ; => too cold
