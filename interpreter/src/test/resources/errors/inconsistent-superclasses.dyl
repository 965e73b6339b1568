(define-class <a> (<object>))
(define-class <b> (<a>))
(define-class <c> (<a> <b>))
