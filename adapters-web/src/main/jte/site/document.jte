@import gg.jte.Content
@param String title
@param Content body
@param boolean reload = false
<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title} · Reflag</title>
  <link rel="icon" href="/assets/reflag.svg">
  <link rel="stylesheet" href="/assets/reflag.css">
  <script src="/assets/reflag.js" defer></script>
  @if(reload)<noscript><meta http-equiv="refresh" content="3"></noscript>@endif
</head>
<body>
${body}
</body>
</html>
