;; Methods, subclasses and old instances all outlive a class's redefinition.
(define-class <lamp> (<object>) (watts <integer>))
(define-class <torch> (<lamp>))
(define-method glow ((l <lamp>)) (* 2 (watts l)))
(define old (make <lamp> watts: 1))
(define-class <lamp> (<object>) colour (watts <integer>))
(print (list (glow old) (glow (make <lamp> watts: 2)) (colour (make <torch> colour: 'red))))  ; => (2 4 red)

;; A new superclass changes calls that have been made before.
(define-class <fragile> (<object>))
(define-method handle (x) 'roughly)
(define-method handle ((x <fragile>)) 'gently)
(define t (make <torch>))
(print (handle t))                                          ; => roughly
(define-class <lamp> (<fragile>) colour (watts <integer>))
(print (handle t))                                          ; => gently
(colour old)
; error: made before <lamp> was redefined
