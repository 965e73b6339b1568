;;; Giving units a strategy. Air corps cover ground three times as fast as tanks, so the settler
;;; sends them out to claim land, and grows on the tribute.
;;;
;;;   dover play settler turtle

(use player)

(define-method choose-new-task ((city <city>))
  (command 'air city strategy: (make <claim>)))
