<a class="brand" href="/"><img src="/assets/reflag.svg" alt="" width="26" height="26">Reflag</a>
