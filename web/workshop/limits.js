// In seconds.

export const TIME_LIMIT = 5; // For one request.
export const START_LIMIT = 90;
