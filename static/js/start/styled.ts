/** Whether all of site.css has arrived: its last rule sets this. */
export const isStyled = (): boolean => getComputedStyle(document.documentElement).getPropertyValue("--whole") !== "";
