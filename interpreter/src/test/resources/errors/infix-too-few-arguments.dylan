define function f (a, b, #key c) a end;
f(1);
