package dev.odbg.tools.analysis.offload;

/** A range of host memory that is used on a device. */
public record Variable(String name, Device device, long hostAddress, long size) {}
