@import dev.reflag.web.pages.site.Frame
@param Frame frame
<input type="hidden" name="csrf" value="${frame.csrf()}">
