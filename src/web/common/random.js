/** @param {number} count @returns {number} one of 0 to count - 1 */
export const random = (count) => Math.floor(Math.random() * count);
