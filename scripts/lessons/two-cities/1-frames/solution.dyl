;; Which frame?: a solution.
;;
;;   dover run solution.dyl checks.dyl

(define-method ferry-fare ((seats <integer>))
  (bind ((toll (+ seats 1))
         (total (method (seats) (* seats toll))))
    (set! toll (* toll 2))
    (bind ((toll (- seats 1)))
      (total (+ toll 4)))))

;; total was made below the first toll, which set! has since doubled to 10.
(define *lexical-fare* 70)

;; From the caller's frame, the nearest toll is the second one, which is 3.
(define *dynamic-fare* 21)
