package dev.dover.trace.model;

import org.jspecify.annotations.Nullable;

/** A cell gets a value, or is removed when the value is null. */
public record Change(Cell cell, @Nullable Datum value) {}
