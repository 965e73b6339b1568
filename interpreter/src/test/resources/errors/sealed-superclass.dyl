(define-class <stack> (<list>))
