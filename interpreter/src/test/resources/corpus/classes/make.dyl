;; A method of make lets an abstract class choose a concrete one.
(define-class <number-set> (<object>))
(define-class <small-set> (<number-set>) (most <integer>))
(define-method make ((class (singleton <number-set>)) #rest keywords) (apply make <small-set> keywords))
(print (most (make <number-set> most: 9)))                  ; => 9

;; A symbol serves as a keyword, and the leftmost of two wins.
(print (most (make <small-set> 'most 1 most: 2)))           ; => 1

;; With #rest, initialize lets make take any keyword.
(define-class <lenient> (<object>))
(define-method initialize ((x <lenient>) #rest all #key known) (print all))
(make <lenient> unknown: 1)                                 ; => (unknown: 1)

;; Initial values do not go through the setter.
(define-class <logged> (<object>) value)
(define-class <noisy> (<logged>))
(define-method value-setter (new (n <noisy>)) (princ "set ") (next-method))
(define n (make <noisy> value: 1))
(print (value n))                                           ; => 1
(print (set! (value n) 2))                                  ; => set 2
(print (handler-case (make <small-set> most: 'many) ((<type-error> condition: c) (type-error-value c))))  ; => many
(value (make <logged>))
; error: slot value .* has no value
