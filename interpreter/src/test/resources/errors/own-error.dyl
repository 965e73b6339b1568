(define (spend n) (error "cannot spend ~a of ~s" n "gold"))
(spend 5)
