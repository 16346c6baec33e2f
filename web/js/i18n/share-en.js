// The home page's panel for joining from a phone, in English.

export const shareEn = {
  title: "Join from a phone",
  how: "Connect to the same Wi-Fi. Then point the camera at the code, or type this address.",
  address: "The address for phones",
};
