package dev.reflag.web.pages.site;

/** A page's answer in one line, and what goes with it. */
public record Headline(Tone tone, String title, String detail) {}
