Files: problem.dyl
       checks.dyl
