;; A yield belongs to the generator's own body, and not to a method made there.
(generator (do (method (x) (yield x)) '(1 2)))
; syntax error: yield
