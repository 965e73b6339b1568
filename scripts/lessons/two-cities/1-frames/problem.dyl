;; Which frame?
;;
;; Work out (ferry-fare 4) on paper, by drawing its frames. Then work it out again under
;; another rule, in which a call's frame hangs from the caller's frame and not from the one
;; where the method was made. Write both answers below. Afterwards, see the frames with
;;
;;   dover trace problem.dyl -e "(ferry-fare 4)" --scope both
;;
;;   dover test scripts/lessons/two-cities/1-frames

(define-method ferry-fare ((seats <integer>))
  (bind ((toll (+ seats 1))
         (total (method (seats) (* seats toll))))
    (set! toll (* toll 2))
    (bind ((toll (- seats 1)))
      (total (+ toll 4)))))

(define *lexical-fare* 'to-do)
(define *dynamic-fare* 'to-do)
