(define g (generator (yield 1)))
(next g)
(next g)
