package dev.reflag.engines;

/** A local engine or its folder could not be used. The message names the cause, with the end of the engine's log. */
public final class EngineException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    EngineException(String message) {
        super(message);
    }

    EngineException(String message, Exception cause) {
        super(message + ": " + cause, cause);
    }
}
