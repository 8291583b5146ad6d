@import dev.reflag.web.pages.site.Link
@param Link link
<div class="actions">
  <a class="button small" href="${link.with("format", "csv")}">Export CSV</a>
  <a class="button small" href="${link.with("format", "ndjson")}">Export JSON</a>
</div>
