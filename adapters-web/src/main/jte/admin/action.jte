@import dev.reflag.web.pages.site.Frame
@param Frame frame
@param String to
@param String name
@param String value
@param String label
<form method="post" action="${to}">
  @template.site.csrf(frame)
  <button class="small" name="${name}" value="${value}">${label}</button>
</form>
