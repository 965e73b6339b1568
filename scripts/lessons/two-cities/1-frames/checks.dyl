;; The checks of this problem. They are loaded after the answer.
;;
;;   dover run problem.dyl checks.dyl

;; The comparisons keep the answers out of the failure messages.
(check-expect (id? *lexical-fare* (ferry-fare 4)) #t)
(check-expect (id? *dynamic-fare* (dynamic-ferry-fare 4)) #t)

;; Dynamic scope by hand: the caller passes on whichever toll it can see.
(define-method dynamic-ferry-fare ((seats <integer>))
  (bind ((total (method (seats toll) (* seats toll)))
         (toll (- seats 1)))
    (total (+ toll 4) toll)))
