package dev.sidestep.portable;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Code that is reached only once {@link Backports} has found what it calls. The check of Android's API passes over it. */
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface OnlyWherePresent {}
