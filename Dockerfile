FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/hearts \
    && /opt/hearts/bin/pip install --no-cache-dir --constraint constraints.txt '.[fcm]'

FROM python:3.11-slim
COPY --from=build /opt/hearts /opt/hearts
RUN useradd --create-home hearts
USER hearts
WORKDIR /home/hearts
ENV PATH=/opt/hearts/bin:$PATH HEARTS_PRODUCTION=true PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["hearts", "serve", "--web-only", "--host", "0.0.0.0"]
