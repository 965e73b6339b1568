;; start-game asks who plays. After quit, play-game! asks for the same task again.
; type: ("Berlin")
; type: ("London")
; type: (wall)
; type: quit
; type: tank sit
; type: auto
(define-class <sit> (<strategy>))
(define-method choose-move ((plan <sit>) unit) #f)
(start-game)
(show *date* (wall *london*) (instance? *london* <interactive-city>)) ; => (5.0 1 #t)
(play-game! 6)
(show *date* (strategy (first (units *london*)))) ; => (11.0 #<sit>)

;; A method on <interactive-city> replaces the dialogue.
(add-method choose-new-task (method ((city <interactive-city>)) (command 'air city)))
(init-game! interactive: '("paris"))
(play-game! 5)
(show (instance? (first (units *paris*)) <air-corps>)) ; => (#t)
