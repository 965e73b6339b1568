;; A place belongs to whoever entered it last, and more land earns a tribute.
(define-method choose-new-task ((city <city>)) (command 'wall city))
(init-game! interactive: '())
(make <air-corps> owner: *paris* location: (board 4 4))
(show (owner (board 4 4)) (owner (board 4 5)) (land *paris*)) ; => (#<city Paris> #f 2)
(play-game! 10)
(show (- (size *paris*) (size *london*))) ; => (1)
(set-board! 4 4 (make <place> owner: *london*))
(show (size (troops (aref *main-board* 4 4))) (land *london*)) ; => (1 2)
