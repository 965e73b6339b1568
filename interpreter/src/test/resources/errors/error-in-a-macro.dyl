(define-macro (twice form) `(begin ,form ,form))
(twice (head 1))
