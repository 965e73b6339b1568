;;; Reading your own city. The turtle keeps its wall in repair and the rest of its army at home.
;;; It is hard to hurt, but it leaves the land, and so the tribute, to the enemy.
;;;
;;;   dover play turtle rush

(use player)

(define *wall-wanted* 3)

(define-method choose-new-task ((city <city>))
  (if (< (wall city) *wall-wanted*)
      (command 'wall city)
      (command 'tank city strategy: (make <guard>))))
