;; A bundled player can be tried on a staged position.
(init-game! london: "turtle" paris: "rush")
(set! (wall *london*) 50)
(play-game! 11)
(show (wall *london*) (location (first (units *london*)))) ; => (51 #<place 0 0>)
(show (fails? (init-game! london: "no-such-player"))) ; => (#t)
