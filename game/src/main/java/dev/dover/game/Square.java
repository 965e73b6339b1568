package dev.dover.game;

/** The coordinates of a place. London is at (0, 0), the top left; x grows to the right. */
public record Square(int x, int y) {}
