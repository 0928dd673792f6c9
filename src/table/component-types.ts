export const COMPONENT = {
  row: 1,
  button: 2,
  select: 3,
  textInput: 4,
  textDisplay: 10,
  label: 18,
  upload: 19,
} as const;
export const LINK_STYLE = 5;
