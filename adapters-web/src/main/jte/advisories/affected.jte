@import dev.reflag.domain.advisory.AffectedPackage
@import dev.reflag.web.pages.advisories.AdvisoryPackagesPage
@import dev.reflag.web.pages.advisories.AdvisoryPage
@import dev.reflag.web.pages.site.*
@param Frame frame
@param AdvisoryPackagesPage page

@template.site.layout(frame = frame, section = "Advisories", title = page.advisory(), content = @`
  <div class="heading"><div><h1>Packages</h1><p>All that <a href="${Link.advisory(page.advisory())}">${page.advisory()}</a> names.</p></div></div>
  <section class="card">
    <div class="scroll">
      <table>
        <thead><tr><th>Package</th><th>Versions</th></tr></thead>
        <tbody>
          @for(AffectedPackage affected : page.packages())
            <tr><td><strong>${affected.id().name()}</strong> <span class="muted">${affected.id().type()}</span></td><td><code>${AdvisoryPage.versions(affected)}</code></td></tr>
          @endfor
        </tbody>
      </table>
    </div>
    @template.site.pager(page.paging(), Words.count(page.total(), "package"))
  </section>
`)
