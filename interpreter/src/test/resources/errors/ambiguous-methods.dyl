(define-method mix ((a <integer>) b) 1)
(define-method mix (a (b <integer>)) 2)
(mix 1 1)
