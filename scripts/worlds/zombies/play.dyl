;; Zombies: you are green, and you run to wherever you click or drag. Last as long as you can.
;;
;;   dover run scripts/worlds/zombies/play.dyl            ten zombies
;;   dover run scripts/worlds/zombies/play.dyl -- 50      any number
(load "model.dyl")

(define (zombies-asked-for arguments)
  (if (empty? arguments)
      ten-zombies
      (bind ((count (string->number (first arguments))))
        (unless (and (instance? count <integer>) (>= count 0))
          (error "the number of zombies must be a whole number, not ~a" (first arguments)))
        (generate-zombies count))))
(check-expect (length (zombies-asked-for '("3"))) 3)
(check-error (zombies-asked-for '("many")))

(define run (run-zworld (zombies-asked-for (application-arguments))))
