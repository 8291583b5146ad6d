@import java.util.UUID
@import dev.reflag.web.pages.site.Frame
@param Frame frame
<input type="hidden" name="csrf" value="${frame.csrf()}">
<input type="hidden" name="as" value="${frame.grant().key()}">
<input type="hidden" name="once" value="${UUID.randomUUID().toString()}">
