package dev.odbg.jmc.columns;

import java.util.function.Function;
import org.openjdk.jmc.flightrecorder.parser.ValueField;

/** A field to add to an event, and how to get its value from the decoded event. */
record Column<T>(ValueField field, Function<T, Object> value) {}
