package dev.dover.trace.model;

/** The text of a file or an expression that a trace passes through. */
public record Listing(String name, String text) {}
