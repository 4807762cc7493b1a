// How long a Python may take to start, in seconds.

export const START_LIMIT = 90;
