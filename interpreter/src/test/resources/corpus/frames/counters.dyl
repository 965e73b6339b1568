;; Closures made by separate calls share code, but not variables.
(define-method account (balance)
  (method (amount) (set! balance (+ balance amount))))
(define mine (account 10))
(define yours (account 100))
(mine 5)
(print (list (mine 0) (yours -1)))   ; => (15 99)
