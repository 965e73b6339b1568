(make <vector> 3)
