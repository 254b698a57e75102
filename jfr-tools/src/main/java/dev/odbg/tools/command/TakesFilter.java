package dev.odbg.tools.command;

/** Marks a command with a filter among its parameters, which may look like an option: {@code -mapping,3}. */
interface TakesFilter {}
