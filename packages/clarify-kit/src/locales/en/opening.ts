/** An assistant's "Opening Budget…", with the title as its group. "Opening hours are…" is no such message. */
export const openingMessage =
  /(?:^|[.!] )Opening (?:the |\w+ (?=["“]))?["“*]*(?!an? |.*\b(?:is|are|failed)\b)(.+?)["”*]*(?: for you)?(?:[.…!]+|[.!] .*)?$/
