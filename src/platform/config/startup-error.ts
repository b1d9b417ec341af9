/** A reason not to start that the operator can put right. It is shown as its message alone, without a stack. */
export class StartupError extends Error {}
