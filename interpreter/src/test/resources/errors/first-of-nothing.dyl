(first '())
